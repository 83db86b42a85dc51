#!/usr/bin/env bash
# Installs the last commit as a user would, outside the checkout, and adapts and generates with each installation.
# Needs git, and a uv that can find Python 3.10 and 3.13.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

git clone --quiet "$checkout" source
uv build --quiet --python 3.10 --out-dir dist source  # builds the wheel from the source archive, so both are tried
wheel=$(echo dist/*.whl)
cp source/tests/data/flats.yml source/requirements.lock source/pyproject.toml .
rm -rf source

# install NAME PYTHON ARGUMENTS...
install() {
    uv venv --quiet --python "$2" "$1"
    uv pip install --quiet --python "$1" "${@:3}"
    echo "== $1: $("$1/bin/python" -V), $(uv pip freeze --quiet --python "$1" | grep -E '^(numpy|onnx|onnxruntime|torch)==' | xargs)"
    "$1/bin/vdanlg" --help >/dev/null
}

adapt() {
    "$1/bin/vdanlg" adapt --examples flats.yml --out "$1.vdanlg" 2>"$1.log" || { cat "$1.log" >&2; exit 1; }
    generate "$1" "$1"
}

# generate NAME ADAPTED_BY. No example has these facts together.
generate() {
    "$1/bin/vdanlg" generate --model "$2.vdanlg" --json 'offer(name="Quay View"; bedrooms=2; district="Bow"; pets=true)' |
        grep 'Quay View.*"source": "generated"'
}

# The core has neither torch nor Rasa, and reads models that the oldest and the newest torch wrote.
core() {
    if uv pip freeze --quiet --python "$1" | grep -E '^(torch|rasa)=='; then exit 1; fi
    generate "$1" wheel
    generate "$1" newest
}

install wheel 3.10 --constraint requirements.lock "$wheel[train]"
adapt wheel

install git 3.10 --constraint requirements.lock "rasa-vdanlg[train] @ git+file://$checkout"
adapt git

install newest 3.13 "$wheel[train]"
adapt newest

install core-oldest 3.10 --resolution lowest-direct --requirement pyproject.toml "$wheel" 'numpy==1.23.*'
core core-oldest

install core-newest 3.13 "$wheel" 'numpy>=2'
core core-newest

echo "Every installation works."
