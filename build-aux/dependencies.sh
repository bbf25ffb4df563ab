# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and the steps that the scripts here share.

to_build=(gcc libc6-dev meson ninja-build pkg-config gettext shared-mime-info libxml2-utils
    libgtk-4-dev libadwaita-1-dev libharfbuzz-dev libjansson-dev libflint-dev libmpfr-dev libcsv-dev)
to_run=(fonts-lmodern fonts-cantarell adwaita-icon-theme librsvg2-common)
for_chinese=(fonts-noto-cjk)
to_drive_the_window=(xvfb xdotool x11-utils openbox imagemagick dbus-daemon at-spi2-core
    python3-gi gir1.2-atspi-2.0 xserver-xorg-core xserver-xorg-video-dummy)
to_test=("${to_build[@]}" "${to_run[@]}" "${for_chinese[@]}" "${to_drive_the_window[@]}" locales
    desktop-file-utils appstream cmark-gfm poppler-utils chromium)
to_lint=(clang-tidy libclang-rt-dev libchipmunk-dev)
to_typeset=(texlive-latex-base texlive-latex-recommended texlive-xetex texlive-lang-chinese pandoc)
to_package=(build-essential debhelper lintian)
to_build_for_windows=(gcc libc6-dev meson ninja-build pkg-config gettext libxml2-utils cmake make ccache
    quilt xz-utils bzip2 gperf sassc libglib2.0-dev-bin libglib2.0-bin gcc-mingw-w64-x86-64-win32
    g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev nsis librsvg2-bin icoutils fonts-lmodern
    fonts-cantarell fonts-dejavu-core adwaita-icon-theme)
to_run_for_windows=(wine wine64 fonts-wine x11-apps)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=600 "$@"
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. docs/install.md lists what Carom needs." >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing these Debian packages: ${missing[*]}"
        apt_get update || echo "Trying with the package lists as they are." >&2
        apt_get install -y --no-install-recommends "${missing[@]}"
    fi
}

# Usage: build_carom SOURCE_FOLDER
build_carom() {
    [[ -e $1/build/build.ninja ]] || meson setup "$1/build" "$1"
    meson compile -C "$1/build" programs
}
