//! Finds the compilers and interpreters that students have. Few installers put them on the path.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use windows_registry::{CURRENT_USER, Key, LOCAL_MACHINE};
use windows_sys::Win32::Storage::FileSystem::GetDriveTypeW;
use windows_sys::Win32::System::WindowsProgramming::DRIVE_FIXED;

use super::{question, wide};

/// Where each product is installed, among the [`program_folders`]. Those with newer compilers come first.
const PRODUCTS_WITH_GCC: [&str; 10] = [
    "msys64",
    "RedPanda-Cpp",
    "w64devkit",
    "mingw64",
    "CodeBlocks",
    r"Embarcadero\Dev-Cpp",
    "TDM-GCC-64",
    "Dev-Cpp",
    "TDM-GCC-32",
    "MinGW",
];
/// Where a product keeps its compiler's `bin`.
const GCC_WITHIN: [&str; 6] = ["ucrt64", "mingw64", "TDM-GCC-64", "MinGW", "mingw32", ""];
/// What the list of installed programs calls those products, in lower case.
const LISTED_AS: [&str; 7] = ["msys2", "red panda", "redpanda", "小熊猫", "codeblocks", "code::blocks", "dev-c"];
/// Each has a folder for every version.
const JDK_MAKERS: [&str; 6] = ["Eclipse Adoptium", "Java", "Microsoft", "Amazon Corretto", "Zulu", "BellSoft"];

pub(crate) fn find_tool(command: &str) -> Option<PathBuf> {
    if command == "python3" {
        return find_python();
    }
    let folders: fn() -> Vec<PathBuf> = match command {
        "gcc" | "g++" => gcc_folders,
        "javac" | "java" => jdk_folders,
        "rustc" | "cargo" => || Vec::from_iter(in_home(".cargo")),
        _ => Vec::new,
    };
    let within = |folder: PathBuf| folder.join("bin").join(format!("{command}.exe"));
    which::which(command).ok().or_else(|| folders().into_iter().map(within).find(|tool| tool.is_file()))
}

fn gcc_folders() -> Vec<PathBuf> {
    let parents = program_folders();
    let usual = PRODUCTS_WITH_GCC.iter().flat_map(|product| parents.iter().map(move |parent| parent.join(product)));
    let products = usual.chain(listed_products()).filter(|product| product.is_dir());
    products.flat_map(|product| GCC_WITHIN.map(|folder| product.join(folder))).collect()
}

fn jdk_folders() -> Vec<PathBuf> {
    let makers = program_folders().into_iter().flat_map(|parent| JDK_MAKERS.map(|maker| parent.join(maker)));
    let versions = makers.chain(in_home(".jdks")).flat_map(|maker| newest_first(&maker));
    variable("JAVA_HOME").into_iter().chain(versions).collect()
}

/// Each candidate is asked, since it may be a launcher, a shim or Python 2.
fn find_python() -> Option<PathBuf> {
    let on_path = |name| which::which_all(name).into_iter().flatten();
    // The Store's `python.exe` only offers to install one. A `py.exe` there is real.
    let named = ["python3", "python"].into_iter().flat_map(on_path).filter(|tool| !is_from_store(tool));
    let launchers = [("SystemRoot", "py.exe"), ("LOCALAPPDATA", r"Programs\Python\Launcher\py.exe")];
    let launchers = launchers.into_iter().filter_map(|(folder, file)| Some(variable(folder)?.join(file)));
    let mut candidates = named.chain(on_path("py")).chain(launchers).chain(registered_pythons());
    candidates.find_map(|tool| {
        let code = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
        let answer = question(&tool).args(["-c", code]).stdin(Stdio::null()).output().ok()?;
        let real = PathBuf::from(String::from_utf8(answer.stdout).ok()?);
        // A packaged app does not start with a token of ours.
        if real.is_file() && !is_from_store(&real) { Some(real) } else { None }
    })
}

fn is_from_store(tool: &Path) -> bool {
    tool.iter().any(|part| part.eq_ignore_ascii_case("WindowsApps"))
}

/// Installers note them as PEP 514 says. The latest version of each maker comes first.
fn registered_pythons() -> impl Iterator<Item = PathBuf> {
    let versions = software_keys("Python").flat_map(|makers| subkeys(&makers)).flat_map(|maker| subkeys(&maker));
    versions
        .filter_map(|version| version.open("InstallPath").ok()?.get_string("ExecutablePath").ok())
        .map(PathBuf::from)
}

/// The folders of the products that were installed elsewhere than usual.
fn listed_products() -> impl Iterator<Item = PathBuf> {
    let entries = software_keys(r"Microsoft\Windows\CurrentVersion\Uninstall").flat_map(|list| subkeys(&list));
    entries.filter_map(|entry| {
        let name = entry.get_string("DisplayName").ok()?.to_lowercase();
        if !LISTED_AS.iter().any(|known| name.contains(known)) {
            return None;
        }
        let uninstaller = entry.get_string("UninstallString").ok()?;
        Some(Path::new(uninstaller.trim_start_matches('"').split('"').next()?).parent()?.to_owned())
    })
}

/// That key of the user's programs, of the machine's, and of its 32-bit ones.
fn software_keys(name: &'static str) -> impl Iterator<Item = Key> {
    let places = [(CURRENT_USER, "Software"), (LOCAL_MACHINE, "Software"), (LOCAL_MACHINE, r"Software\WOW6432Node")];
    places.into_iter().filter_map(move |(root, software)| root.open(format!(r"{software}\{name}")).ok())
}

fn subkeys(key: &Key) -> Vec<Key> {
    let mut names = Vec::from_iter(key.keys().into_iter().flatten());
    names.sort_by_key(|name| std::cmp::Reverse(numbers_in(name)));
    names.iter().filter_map(|name| key.open(name).ok()).collect()
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let mut versions = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten());
    versions.sort_by_key(|version| std::cmp::Reverse(numbers_in(&version.file_name().to_string_lossy())));
    versions.iter().map(fs::DirEntry::path).collect()
}

fn numbers_in(name: &str) -> Vec<u32> {
    name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Where programs are installed or unpacked. Schools often keep them off drive C, which is reset at every start.
fn program_folders() -> Vec<PathBuf> {
    let beside_upsolve = env::current_exe().ok().and_then(|upsolve| Some(upsolve.parent()?.to_owned()));
    let mut folders = Vec::from_iter(beside_upsolve);
    folders.extend(["ProgramFiles", "ProgramFiles(x86)"].into_iter().filter_map(variable));
    folders.extend(variable("LOCALAPPDATA").map(|local| local.join("Programs")));
    folders.extend(["", "Desktop"].into_iter().filter_map(in_home));
    for root in ('C'..='Z').map(|letter| PathBuf::from(format!(r"{letter}:\"))) {
        // Looking into a network drive or an empty reader can take seconds.
        // SAFETY: the name ends with a zero.
        if unsafe { GetDriveTypeW(wide(&root).as_ptr()) } == DRIVE_FIXED {
            folders.extend(["", "Program Files", "Program Files (x86)"].map(|folder| root.join(folder)));
        }
    }
    folders
}

fn in_home(folder: &str) -> Option<PathBuf> {
    Some(variable("USERPROFILE")?.join(folder))
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).map(PathBuf::from)
}
