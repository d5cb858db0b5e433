from dataclasses import dataclass


@dataclass
class Scores:
    completion: float
    safety: float = 1
    robustness: float = 1
    communication: float = 0


def compute_task_score(scores):
    return round((4 * scores.completion + scores.robustness) / 5 * scores.safety, 4)
