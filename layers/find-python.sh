#!/bin/sh
# Prints the path of a Python 3.13, the Lambda runtime's. No other writes bytecode that it can use.
for python in \
    "$DEUCEJACK_PYTHON313" \
    python3.13 \
    "${XDG_CACHE_HOME:-$HOME/.cache}/deucejack/python/bin/python3.13" \
    "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.13*/bin/python3.13 \
    "${XDG_DATA_HOME:-$HOME/.local/share}"/uv/python/cpython-3.13*/bin/python3.13; do
    "$python" -c 'import ensurepip, sys; assert sys.version_info[:2] == (3, 13); print(sys.executable)' \
        2>/dev/null && exit
done
echo "Python 3.13 is needed: run \`make python313\`, or set DEUCEJACK_PYTHON313." >&2
exit 1
