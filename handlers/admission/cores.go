package admission

import "runtime"

// Cores is what the bounds grow with. One core counts as two. It is read as the program starts, since the server then
// lets the runtime use more threads than there are cores.
var Cores = max(2, runtime.GOMAXPROCS(0))
