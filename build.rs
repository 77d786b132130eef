fn main() {
    // Otherwise a change to any file of the package, such as a test, builds the library again.
    println!("cargo::rerun-if-changed=build.rs");
    // The loader closes the library at exit, while our exit handler and background thread still need its code.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libferroze.so.0");
}
