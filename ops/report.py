"""What `cardroom doctor` prints."""


class Report:
    def __init__(self) -> None:
        self.failed = False

    def ok(self, subject: str, finding: str) -> None:
        print(f"ok    {subject}: {finding}")

    def fail(self, subject: str, finding: str) -> None:
        self.failed = True
        print(f"FAIL  {subject}: {finding}")
