from types import SimpleNamespace


class TaskDefinition:
    @staticmethod
    def from_yaml(path):
        return SimpleNamespace(task_file=path)
