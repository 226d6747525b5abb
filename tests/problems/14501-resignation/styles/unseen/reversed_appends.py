import sys
from collections import namedtuple

Job = namedtuple('Job', 'days pay')


class Planner:
    def __init__(self, jobs):
        self.jobs = jobs
        self.best = [0]

    def add_day(self, job):
        remaining = len(self.best)
        options = [self.best[-1]]
        if job.days <= remaining:
            options.append(job.pay + self.best[remaining - job.days])
        self.best.append(max(options))

    def run(self):
        #@ print("@", 0, self.jobs, self.best, file=sys.stderr)
        for job in reversed(self.jobs):
            self.add_day(job)
            #@ print("@", len(self.best) - 1, self.jobs, self.best, file=sys.stderr)
        return self.best[-1]


if __name__ == '__main__':
    count = int(input())
    jobs = [Job(*map(int, input().split())) for _ in range(count)]
    print(Planner(jobs).run())
