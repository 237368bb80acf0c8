//! Gives the main thread the 8 MiB of stack on Windows that it has elsewhere.

fn main() {
    const STACK: u32 = 8 << 20;
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK}");
    } else if target.contains("windows") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
