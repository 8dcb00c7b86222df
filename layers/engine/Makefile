# `sam build` runs this in a copy of this folder.
build-EngineLayer:
	python="$$(sh find-python.sh)" && "$$python" build_layer.py "$(ARTIFACTS_DIR)/python"
