fn main() {
    // The loader closes its drivers at exit, while engine threads are still parked in our code.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libferroze_cpu.so.0");
}
