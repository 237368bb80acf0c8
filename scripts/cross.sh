# shellcheck shell=bash
# Building for other systems on Linux.

source scripts/packages.sh

# conda_packages FOLDER ARGUMENT... keeps packages of conda-forge in a folder of their own.
conda_packages() {
    local folder=$1
    shift
    [ "$(cat "$folder/installed" 2>/dev/null)" != "$*" ] || return 0
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >/dev/null
    echo "$*" >"$folder/installed"
}

# cargo_for TARGET COMMAND ARGUMENT... runs Cargo for that target. Where rustup cannot give its standard library, that
# is built from source.
cargo_for() {
    local target=$1 command=$2
    shift 2
    if [ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target"; then
        cargo "$command" --locked --target "$target" "$@"
        return
    fi
    local source=$PWD/target/rust-src
    conda_packages "$source" --no-deps "rust-src=$(rustc --version | cut -d' ' -f2)"
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
        cargo "$command" -Zbuild-std --locked --target "$target" "$@"
}

# windows_cargo COMMAND ARGUMENT...
windows_cargo() {
    local compiler=x86_64-w64-mingw32-gcc-posix
    need "$compiler:gcc-mingw-w64-x86-64-posix"
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$compiler CC_x86_64_pc_windows_gnu=$compiler \
        cargo_for x86_64-pc-windows-gnu "$@"
}
