//! A bar chart of the speed-ups, as SVG.

use std::fmt::Write;

const ROW_HEIGHT: usize = 22;
const LEFT: f64 = 160.0;
const BAR_WIDTH: f64 = 480.0;
const TOP: usize = 44;

/// `bars` are each row's name, and how many times faster than the baseline it ran.
pub fn svg(title: &str, bars: &[(&str, f64)]) -> String {
    let scale = BAR_WIDTH / bars.iter().map(|(_, speedup)| *speedup).fold(2.0, f64::max);
    let bottom = TOP + bars.len() * ROW_HEIGHT;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='700' height='{}' font-family='sans-serif' font-size='13' fill='#222'>\n\
         <rect width='100%' height='100%' fill='white'/>\n<text x='12' y='24' font-weight='bold'>{title}</text>\n",
        bottom + 30
    );
    for (top, (name, speedup)) in (TOP..).step_by(ROW_HEIGHT).zip(bars) {
        let (width, baseline) = (speedup * scale, top + 13);
        _ = writeln!(
            svg,
            "<text x='{}' y='{baseline}' text-anchor='end'>{name}</text><rect x='{LEFT}' y='{top}' width='{width:.0}' height='16' fill='#b7410e'/>\
             <text x='{:.0}' y='{baseline}'>{speedup:.1}×</text>",
            LEFT - 8.0,
            LEFT + width + 6.0,
        );
    }
    let parity = LEFT + scale;
    svg + &format!(
        "<path d='M{parity:.0} {}V{bottom}' stroke='#222' stroke-dasharray='3'/><text x='{parity:.0}' y='{}' text-anchor='middle'>v2</text>\n</svg>\n",
        TOP - 6,
        bottom + 16
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn bars_are_in_proportion() {
        let svg = super::svg("title", &[("fast", 8.0), ("even", 1.0)]);
        assert!(svg.contains("width='480'") && svg.contains("width='60'"));
    }
}
