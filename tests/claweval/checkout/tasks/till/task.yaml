task_id: till
task_name: Add up the till
prompt: {text: Write the sum of fixtures/takings.txt to /workspace/sum.txt.}
sandbox_files: [fixtures/takings.txt]
sandbox_grader_files: [fixtures/expected.txt]
env_snapshot_commands: [diff sum.txt fixtures/expected.txt]
env_snapshot_files: [/workspace/sum.*]
