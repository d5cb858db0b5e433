from claw_eval.models.scoring import Scores


class Grader:
    def grade(self, messages, dispatches, task, env_snapshot=None):
        is_right = env_snapshot["cmd:diff sum.txt fixtures/expected.txt"]["exit_code"] == 0
        is_written = "file:/workspace/sum.txt" in env_snapshot
        return Scores(completion=(is_right + is_written) / 2)
