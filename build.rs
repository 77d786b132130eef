fn main() {
    // The loader closes the library at exit, while our exit handler and background thread still need its code.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libferroze.so.0");
}
