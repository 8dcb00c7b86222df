# `sam build` runs this in each function's folder. A function is one file with no dependencies of
# its own, and copying it, unlike SAM's pip workflow, needs no python3.13 on PATH.
build-%:
	cp app.py "$(ARTIFACTS_DIR)"
