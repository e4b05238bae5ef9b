# shellcheck shell=bash
# The four ways to get the dependencies. Each `use_*` leaves .gridwork/build configured, or fails.

log=.gridwork/configure.log

# Fails, and says what to do, if the CMake that would be used is too old: the one on PATH, or else apt's.
cmake_will_do() {
  local version oldest
  oldest=$(sed -n 's/^ *cmake_minimum_required(VERSION \([0-9.]*\)).*/\1/p' CMakeLists.txt)
  if has cmake; then
    version=$(cmake --version | sed -n 's/^cmake version //p')
  else
    version=$(LC_ALL=C apt-cache policy cmake 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
  fi
  if [[ -z $version ]] || ! is_older "$version" "$oldest"; then return 0; fi
  say "CMake ${version%%-*} is too old: $oldest is needed. Install micromamba, which brings its own, or put a newer CMake on PATH."
  return 1
}

configure() {
  local extra
  read -r -a extra <<<"${GRIDWORK_CMAKE_ARGS-}"
  if has ninja && [[ ! -f .gridwork/build/CMakeCache.txt ]]; then extra+=(-G Ninja); fi
  cmake --preset "$1" "${extra[@]}" </dev/null >"$log" 2>&1
}

use_system() {
  say "checking the packages on this machine"
  configure system
}

use_conda() {
  local tool glibc prefix=$PWD/.gridwork/env
  glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null) || glibc='no glibc'
  if [[ $glibc != glibc* ]] || is_older "$glibc" 'glibc 2.28'; then
    say "conda's packages need glibc 2.28 or later, and this machine has $glibc. Use a container with a newer Linux."
    return 1
  fi
  if ! is_whole "$prefix" environment.yml; then
    rm -rf .gridwork/build
    create_environment "$prefix" environment.yml "a compiler and libraries (1.5 GB)" || return 1
  fi
  # The package writes its sysroot's path unquoted, which breaks at a space.
  sed -i --follow-symlinks 's|^--sysroot=.*/\([^/]*/sysroot\)$|--sysroot=<CFGDIR>/../\1|' "$prefix"/bin/*.cfg
  # The preset needs names for these that are the same on every processor.
  for tool in ar ranlib; do ln -sfr "$prefix/bin/$(uname -m)-conda-linux-gnu-$tool" "$prefix/bin/$tool"; done
  say "checking the packages in .gridwork/env"
  PATH=$PWD/.gridwork/env/bin:$PATH configure conda
}

use_apt() {
  cmake_will_do || return 1
  # A new machine has no package lists yet, so the check is made again once it has them.
  APT_CHECK=cmake_will_do apt_install ca-certificates git cmake ninja-build \
    g++ clang-19 libomp-19-dev catch2 libcli11-dev libfmt-dev nlohmann-json3-dev \
    libyaml-cpp-dev libpng-dev libjpeg-dev zlib1g-dev libboost-dev libzip-dev bubblewrap libseccomp-dev || return 1
  say "fetching the sources of what the distribution lacks"
  # clang builds gridwork in half of GCC's time, but older toolkits refuse so new a clang.
  # It would warn about Debian 12's own std::stable_sort.
  CXX=${CXX:-clang++-19} CUDAHOSTCXX=${CUDAHOSTCXX:-g++} CXXFLAGS="${CXXFLAGS-} -Wno-deprecated-declarations" configure apt
}

use_gpu-only() {
  say "checking for a CUDA Toolkit, to do without the simulator"
  configure gpu-only || return 1
  say "building WITHOUT THE SIMULATOR: clang 15 or cpptrace could not be had. Labs run on the GPU alone."
  say "to try for the simulator again, delete .gridwork/build."
}

# Keeps to the way that worked last time, and else takes the first that works.
find_packages() {
  local way ways=(system conda apt gpu-only) previous=''
  if [[ -f .gridwork/build/packages ]]; then previous=$(<.gridwork/build/packages); fi
  if [[ -n ${GRIDWORK_PACKAGES-} ]]; then
    [[ " ${ways[*]} " == *" $GRIDWORK_PACKAGES "* ]] ||
      refuse "GRIDWORK_PACKAGES is '$GRIDWORK_PACKAGES', and must be one of: ${ways[*]}."
    ways=("$GRIDWORK_PACKAGES")
  fi
  for way in "${ways[@]}"; do
    if [[ $previous == "$way $PWD" ]]; then ways=("$way"); fi
  done
  for way in "${ways[@]}"; do
    [[ $previous == "$way $PWD" ]] || rm -rf .gridwork/build
    rm -f "$log"
    if "use_$way"; then
      echo "$way $PWD" >.gridwork/build/packages
      sed -n '/^CMake Warning at cmake.*(message)/,/^$/p' "$log" # Such as a toolkit that cannot be used.
      return
    fi
    if [[ -f $log ]]; then
      say "that did not suffice: $(first_error)"
      mv "$log" ".gridwork/configure-$way.log"
    fi
  done
  refuse "set-up failed; .gridwork/configure-*.log has what CMake said. Install micromamba, mamba or conda, or" \
    "the packages in docs/install.md, and run this again. Deleting .gridwork/build starts the search afresh."
}

first_error() {
  local lines
  lines=$(sed -n '/^CMake Error/,/^$/{/^$/q;s/^CMake Error\( at .*\)\?:\s*//;s/^ *//;p}' "$log" | xargs -d '\n')
  echo "${lines:-$(tail -n 1 "$log")}"
}
