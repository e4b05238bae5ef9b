# shellcheck shell=bash
# What the scripts of this folder share. They run in the checkout's root.

cd -P "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit 2

say() { printf 'gridwork: %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
is_older() { ! printf '%s\n' "$2" "$1" | sort -CV; }
configured_cmake() { sed -n 's/^CMAKE_COMMAND:INTERNAL=//p' .gridwork/build/CMakeCache.txt; }
has_node_packages() { [[ node_modules/.package-lock.json -nt package-lock.json ]]; }

refuse() {
  say "$@"
  exit 2
}

# One set-up at a time in a checkout. The lock lasts until the script ends.
lock() {
  if ! mkdir -p .gridwork || [[ ! -w .gridwork ]]; then refuse "cannot set up: $PWD is not writable."; fi
  trap 'say "interrupted. Run the same command to go on."; exit 130' INT TERM
  exec 9>.gridwork/lock
  flock -n 9 && return
  say "waiting for another gridwork that is setting up here"
  flock 9
}

# A conda environment's record is written last, so a half-made one is never taken for whole. It holds the folder's
# path too, since an environment cannot be moved.
environment_record() { printf '# %s\n%s\n' "$1" "$(<"$2")"; }
is_whole() { environment_record "$1" "$2" | cmp -s - "$1/complete.yml"; }

# create_environment FOLDER FILE WHAT
create_environment() {
  local tool packages
  tool=$(type -P micromamba mamba conda "${MAMBA_EXE-}" "${CONDA_EXE-}" | head -n 1)
  rm -rf "$1"
  [[ -n $tool ]] || return 1
  say "installing $3 into ${1#"$PWD"/} with ${tool##*/}"
  mapfile -t packages < <(sed -n '/^dependencies:/,$s/^ *- //p' "$2")
  if [[ $(uname -m) == aarch64 ]]; then packages=("${packages[@]/_linux-64/_linux-aarch64}"); fi
  # Not `env create -f`: there Miniconda asks for consent to its default channels' terms, though we use none of them.
  if ! "$tool" create -y -p "$1" --override-channels -c conda-forge "${packages[@]}" </dev/null; then
    rm -rf "$1"
    return 1
  fi
  environment_record "$1" "$2" >"$1/complete.yml"
}

# Installs those of the named Debian packages that are missing, if the user agrees (or has set GRIDWORK_YES=1).
# APT_CHECK may name a command that can still call it off, once apt's lists are fresh.
apt_install() {
  has apt-get || return 1
  local package answer missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  say "this would install what is missing: ${sudo[*]:+sudo }apt-get install ${missing[*]}"
  if [[ ${GRIDWORK_YES-} != 1 ]]; then
    if [[ ! -t 0 ]]; then
      say "there is no terminal to ask on, so nothing was installed. GRIDWORK_YES=1 agrees in advance."
      return 1
    fi
    read -r -p "Run it now? [y/N] " answer && [[ $answer == [yY]* ]] || return 1
  fi
  "${sudo[@]}" apt-get update -q </dev/null || true # One dead source must not stop the rest.
  "${APT_CHECK:-true}" || return 1
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "${missing[@]}" </dev/null
}
