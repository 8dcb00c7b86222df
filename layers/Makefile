# `sam build` runs this in a copy of this folder.
PACK = python="$$(sh find-python.sh 2>/dev/null || echo python3)" && "$$python" -B -m

build-EngineLayer:
	$(PACK) packing.engine "$(ARTIFACTS_DIR)/python"

build-NumPyLayer:
	$(PACK) packing.both_numpys "$(ARTIFACTS_DIR)/python"
