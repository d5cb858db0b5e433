from claw_eval.models.scoring import Scores


class Grader:
    def grade(self, messages, dispatches, task, judge=None):
        return Scores(completion=judge.mark("Was the advice sound?", messages))
