"""A decoder process. The supervisor starts it, and gives the descriptor of its socket as the argument."""

import sys

from siftline.media.decode.child import serve

serve(int(sys.argv[1]))
