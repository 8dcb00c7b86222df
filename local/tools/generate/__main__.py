from tools.__main__ import tools

tools(["generate"])
