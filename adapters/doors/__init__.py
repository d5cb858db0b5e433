"""HTTP and MCP, and agents that are programs of their own."""
