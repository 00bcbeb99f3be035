# Shared by packaging/run, tests/run and .ci/run. Source it from bash.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of the named Debian packages that are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. Tiebreak needs the equivalents of: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

install_dependencies() {
    local packages
    mapfile -t packages < <(grep -v '^#' "$root/packaging/debian-packages.txt")
    install_packages "${packages[@]}"
}

# Puts conda-forge's DuckDB beside the programs, if micromamba is there to fetch it. Only Parquet needs it.
install_duckdb() {
    [[ ! -x $root/build/bin/duckdb ]] && command -v micromamba >/dev/null || return 0
    echo "Installing: duckdb-cli" >&2
    if micromamba create --yes --quiet --prefix "$root/build/duckdb" --override-channels --channel conda-forge \
        'duckdb-cli>=1.5,<2' >&2; then
        mkdir -p "$root/build/bin"
        ln -sf ../duckdb/bin/duckdb "$root/build/bin/duckdb"
    else
        echo "DuckDB could not be installed. Everything but Parquet works without it." >&2
    fi
}

# Builds the named targets, or all of them, into build/.
build() {
    install_dependencies
    install_duckdb
    cmake -S "$root" --preset default --log-level=WARNING >/dev/null
    # With large memory pages, the compiler takes about a tenth less time.
    GLIBC_TUNABLES=glibc.malloc.hugetlb=1 cmake --build "$root/build" ${1:+--target} "$@" >&2
}
