"""The curriculum writer's tools: her folder, a new lesson, and the checker."""
