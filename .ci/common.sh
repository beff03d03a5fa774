# shellcheck shell=bash
# What .ci/run and .ci/wine share.

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

# Install whichever of these Debian packages are missing. Only that needs root.
install_packages() {
    local package status missing=()
    for package in "$@"; do
        status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) || true
        [[ $status == installed ]] || missing+=("$package")
    done
    if ((${#missing[@]})); then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
    fi
}
