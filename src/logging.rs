//! Logging to standard error, filtered by `FERROZE_LOG`.

use std::io::Write;
use std::sync::Once;

pub fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        env_logger::Builder::from_env(env_logger::Env::new().filter_or("FERROZE_LOG", "warn"))
            .format(|line, record| {
                writeln!(
                    line,
                    "ferroze: {}: {}",
                    record.level().as_str().to_lowercase(),
                    record.args()
                )
            })
            .init();
    });
}
