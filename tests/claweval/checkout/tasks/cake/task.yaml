task_id: cake
task_name: Advise on a cake
prompt: {text: "How large a cake do I need?"}
tools: []
user_agent:
  enabled: true
  persona: You have twelve guests.
  max_rounds: 2
  system_prompt_suffix: Ask for what you lack.
