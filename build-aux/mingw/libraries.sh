# shellcheck shell=bash
# The libraries that Carom carries on Windows, each after those that it needs.
#
# A row names the Debian source package, its build system, the source to use, its licence files and
# its options. The source "patched" has Debian's fixes, and "upstream" is for a library where none
# of them concerns Carom. The files in patches/PACKAGE/ are then applied to either.
# Meson's optional features are off unless a row turns them on. The level of optimisation is 2,
# or 1 for a large library that does little of the drawing, which then builds in far less time.

library libffi        autoconf upstream LICENSE --disable-docs --disable-symvers \
    --disable-multi-os-directory
library pcre2         cmake    upstream LICENCE -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF \
    -DBUILD_STATIC_LIBS=OFF -DPCRE2_SUPPORT_JIT=OFF
library gettext       libintl  upstream gettext-runtime/intl/COPYING.LIB --disable-libasprintf \
    --disable-java --disable-csharp --enable-threads=windows
library glib2.0       meson    patched  COPYING -Dtests=false -Dnls=enabled
library libpng1.6     cmake    patched  LICENSE -DPNG_STATIC=OFF -DPNG_EXECUTABLES=OFF -DPNG_TESTS=OFF
library pixman        meson    upstream COPYING -Dsse2=enabled -Dssse3=enabled -Dtls=enabled \
    -Dgnu-inline-asm=enabled
library freetype      meson    patched  LICENSE.TXT,docs/FTL.TXT -Dzlib=system -Dpng=enabled -Dmmap=enabled
library expat         cmake    upstream COPYING -Sexpat -DEXPAT_BUILD_TOOLS=OFF \
    -DEXPAT_BUILD_EXAMPLES=OFF -DEXPAT_BUILD_TESTS=OFF -DEXPAT_BUILD_DOCS=OFF
# Only with this macro does Fontconfig look for etc/fonts beside the folder of its DLL.
library fontconfig    meson    upstream COPYING -Dc_args=-DDLL_EXPORT
library cairo         autoconf patched  COPYING,COPYING-LGPL-2.1 --enable-win32 --enable-ft \
    --enable-fc --enable-gobject --disable-xlib --disable-xcb --disable-interpreter \
    --disable-trace --disable-pthread LIBS=-lssp \
    ax_cv_c_float_words_bigendian=no lt_cv_deplibs_check_method=pass_all
library fribidi       meson    patched  COPYING -Ddocs=false
library harfbuzz      cmake    upstream COPYING -DHB_HAVE_GLIB=ON -DHB_HAVE_FREETYPE=ON \
    -DHB_HAVE_GDI=ON -DHB_BUILD_SUBSET=ON -DCMAKE_CXX_FLAGS=-O1
library pango1.0      meson    upstream COPYING -Dfontconfig=enabled -Dfreetype=enabled -Dcairo=enabled
library jansson       cmake    patched  LICENSE -DJANSSON_BUILD_SHARED_LIBS=ON -DJANSSON_EXAMPLES=OFF \
    -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON
library gmp           autoconf patched  COPYING.LESSERv3,COPYINGv3 --disable-assembly M4=false \
    CC_FOR_BUILD=gcc
library mpfr4         autoconf upstream COPYING.LESSER,COPYING --with-gmp="${prefix:?}" \
    --disable-decimal-float --disable-float128
library flint         cmake    patched  LICENSE -DIPO_SUPPORTED=OFF -DHAS_FLAG_MPOPCNT=OFF \
    -DHAS_FLAG_UNROLL_LOOPS=OFF -DFLINT_USES_POPCNT=OFF -DFLINT_USES_PTHREAD=OFF
library libcsv        autoconf upstream COPYING.LESSER CC_FOR_BUILD=gcc
library libjpeg-turbo cmake    upstream LICENSE.md,README.ijg -DENABLE_STATIC=OFF -DWITH_SIMD=OFF \
    -DWITH_TURBOJPEG=OFF -DCMAKE_INSTALL_LIBDIR:PATH=lib -DCMAKE_C_FLAGS=-O1
library tiff          cmake    patched  LICENSE.md -Dtiff-tools=OFF -Dtiff-tests=OFF -Dtiff-docs=OFF \
    -Dtiff-contrib=OFF -Dcxx=OFF -Djpeg=OFF -Dold-jpeg=OFF -DCMAKE_C_FLAGS=-O1
library gdk-pixbuf    meson    patched  COPYING -Dpng=enabled -Dbuiltin_loaders=all -Drelocatable=true \
    -Dtests=false -Dinstalled_tests=false -Dman=false -Ddocs=false -Dgio_sniffing=false -Djpeg=disabled
library graphene      meson    upstream LICENSE.txt -Dtests=false -Dinstalled_tests=false
library libepoxy      meson    upstream COPYING -Dtests=false -Dx11=false -Dglx=no -Degl=no -Doptimization=1
library gtk4          meson    patched  COPYING -Dwin32-backend=true -Ddemos=false \
    -Dbuild-examples=false -Dbuild-tests=false -Dmedia-gstreamer=disabled -Doptimization=1
library libadwaita-1  meson    upstream COPYING -Dvapi=false -Dtests=false -Dexamples=false \
    -Doptimization=1
