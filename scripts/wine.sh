# shellcheck shell=bash
# Sets up Wine like a student's computer: Dev-C++ in its usual folder and off the path, and Chinese names with a space
# for the temporary folder and the cache.

source scripts/cross.sh

wine_home=$PWD/target/wine
export WINEPREFIX=$wine_home/prefix WINEDEBUG=-all LANG=C.UTF-8
# No debugger after a crash, and no offer to install Mono or Gecko.
export WINEDLLOVERRIDES='winedbg.exe=d;mscoree=d;mshtml=d'

need wine:wine /usr/lib/wine/wine64:wine64 x86_64-w64-mingw32-gcc-posix:gcc-mingw-w64-x86-64-posix
conda_packages "$wine_home/gcc" --platform win-64 m2w64-gcc=5.3.0
conda_packages "$wine_home/python" --platform win-64 python=3.11
conda_packages "$wine_home/java" --platform win-64 openjdk=17

windows_path() {
    echo "Z:${1//\//\\}"
}

drive=$WINEPREFIX/drive_c
if [ ! -e "$drive/ready" ]; then
    wine winecfg -v win10 2>/dev/null
    x86_64-w64-mingw32-gcc-posix -shared -o "$drive/windows/system32/bcryptprimitives.dll" scripts/wine_random.c
    mkdir -p "$drive/Program Files (x86)/Dev-Cpp" "$drive/Program Files/Java" "$wine_home/临时 文件"
    ln -sfn "$wine_home/gcc/Library/mingw-w64" "$drive/Program Files (x86)/Dev-Cpp/MinGW64"
    ln -sfn "$wine_home/java/Library/lib/jvm" "$drive/Program Files/Java/jdk-17"
    wine reg add 'HKCU\Software\Python\PythonCore\3.11\InstallPath' /f /v ExecutablePath \
        /d "$(windows_path "$wine_home/python/python.exe")" >/dev/null
    for name in TEMP TMP; do
        wine reg add 'HKCU\Environment' /f /v "$name" /d "$(windows_path "$wine_home/临时 文件")" >/dev/null
    done
    wineserver --wait
    touch "$drive/ready"
fi
# A server that stays saves each command a second. It is this folder's own.
wineserver --persistent || true
trap 'wineserver --kill' EXIT
wine cmd /c exit >/dev/null 2>&1
