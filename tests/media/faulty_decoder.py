"""The real decoder process, but one that crashes or hangs on a picture of a certain width."""

import os
import signal
import sys

from siftline.media.decode import child, picture

CRASH, KILL, HANG = 11, 12, 13


def main():
    sample = picture.Picture.sample

    def faulty_sample(self):
        for sight in sample(self):
            if sight.image.width in (CRASH, KILL):
                os.kill(os.getpid(), signal.SIGSEGV if sight.image.width == CRASH else signal.SIGKILL)
            while sight.image.width == HANG:
                pass
            yield sight

    picture.Picture.sample = faulty_sample
    child.serve(int(sys.argv[1]))


if __name__ == "__main__":
    main()
