# shellcheck shell=bash
# use_emscripten, which puts a compiler for browsers on the PATH. It needs conda.sh.

# An emcc that is there already, such as emsdk's, comes first.
use_emscripten() {
    local prefix binaryen=$PWD/build/binaryen
    if command -v emcc >/dev/null; then
        return
    fi
    prefix=$(emscripten_prefix) || {
        echo "Install micromamba, or put Emscripten 4's emcc on the PATH, and run this again." >&2
        return 1
    }
    # Last, so that its other programs do not hide the system's.
    PATH=$PATH:$prefix/bin
    export EMSDK_PYTHON=$prefix/bin/python3
    # conda-forge's optimiser is too old for this Emscripten.
    if [[ ! -d $binaryen/node_modules/binaryen ]]; then
        echo "Installing with npm: binaryen" >&2
        npm install --silent --no-save --prefix "$binaryen" binaryen@123.0.0 >&2
    fi
    export EM_BINARYEN_ROOT=$binaryen/node_modules/binaryen
}
