package school

// The lessons have the IDs from 0, and the drills those from 48.
var chapters = []Chapter{
	{
		Name:  "differences",
		Drill: Drill{ID: 48, Level: 2, position: "3TsDABhsu4GUAA:13"},
		Lessons: []Lesson{
			{0, "reach", examples{
				"220DwAC27YAZAA:41 31: 6/3 3/2",
				"tm0GIwDmtgHwAA:61 41: 7/3 4/3",
				"N7sDBgDbtgFwAA:51 51: 17/16 16/11",
			}},
			{1, "far-blots", examples{
				"27YDMACz3YBhAA:61 41: 17/13 5/4",
				"m7MZAAO7zRkAAg:51 51: 20/15 2/1",
				"bLsZAFC2bQEIWA:45 25: bar/23 17/12",
			}},
			{2, "loose-hits", examples{
				"22wDYARuNoAHBg:43 63: 15/9 9/6",
				"u50BDAI4MxjwAw:56 16: 20/14 14/13",
				"sLeDAwSw5+AAWA:53 43: bar/21 24/21",
			}},
			{3, "slot", examples{
				"4OvIATDgc/ABMA:26 16: 13/7 6/5",
				"lLfBATDI8+ABMA:56 46: 13/7 8/4",
				"0LeDATDg68EBMA:56 36: 13/7 8/5",
			}},
			{4, "burden", examples{
				"uK0ZACxs20wGAA:51 51: 13/8 9/8",
				"bdsABCbO7jYAAA:43 13: 8/5 8/7",
				"A2BsjQ3D/wZAAA:35 65: 17/11 11/6",
			}},
		},
	},
	{
		Name:  "numbers",
		Drill: Drill{ID: 49, Level: 2, position: "72cGAAhm2xoADA:23"},
		Lessons: []Lesson{
			{5, "closed-number", examples{
				"szNgwEG2cw8IAA:64 34: 7/4 6/2",
				"vLsNAEC2bQAAOw:54 64: 23/17 17/13",
				"2LYBgEeb3WwAAA:53 53: 9/4 9/6",
			}},
			{6, "deny-a-point", examples{
				"2GbwATCYZ/ABMA:41 31: 8/5 6/5",
				"2M7BATCwt4MBMA:32 42: 8/4 6/4",
				"uJ2DATA4z4kBMA:51 51: 10/5 6/5",
			}},
			{7, "deny-a-run", examples{
				"29wxABCz7cAABg:42 42: 21/17 17/15",
				"b7YxAEBncwAYDg:13 13: 18/15 15/14",
				"7u4GAAiY2zYAMA:25 15: 10/5 6/5",
			}},
			{ID: 9, Name: Pick},
		},
	},
	{
		Name:  "hits",
		Drill: Drill{ID: 50, Level: 2, position: "9n0GAQC2OTDAMA:36"},
		Lessons: []Lesson{
			{10, "strong-home", examples{
				"t3ODAQDb3AAGBg:13 23: 15/12 15/13",
				"bLuBATDMboMBMA:64 24: 8/4 6/4",
				"tt0GwAC27cBgAA:23 53: 17/12 6/3",
			}},
			{11, "two-blots", examples{
				"3O4YADB22wbAAA:35 45: 18/13 18/14",
				"dzcDGABtboAzAA:21 31: 5/2 2/1",
				"b24DAANsztwBAA:16 26: 11/9 9/3",
			}},
			{12, "point-or-hit", examples{
				"zrbDABBs2wYADg:13 63: 22/16 16/13",
				"2+ZhAAK2GYDDAw:51 31: 20/17 17/16",
				"bNsGACxstw0AKA:12 12: 24/23 5/3",
			}},
			{13, "hit-and-run", examples{
				"tjlgAgfb7BIoAA:64 64: 16/10* 10/6",
				"m90GBALbZgAcDA:31 61: 17/11* 11/10",
				"MBuDhgfb3GEQAA:54 64: 15/9* 9/5",
			}},
			{14, "hit-the-leader", examples{
				"220HEABmuw0DAA:16 26: 12/10* 10/4",
				"O7tpAAC3eQMADA:42 52: 22/17* 17/15",
				"bJvBEwBsN4MBMA:56 36: 24/18 13/10*",
			}},
			{15, "free-turns", examples{
				"bLuBAWDbtiEAMA:36 16: 24/23 23/17",
				"2DaAAW62bQYIDA:12 12: 16/14 8/7",
				"2AaMAWdj24JgCA:54 54: 8/3 7/3",
			}},
		},
	},
	{
		Name:  "primes",
		Drill: Drill{ID: 51, Level: 3, position: "tt0AADy2bYMJAA:16"},
		Lessons: []Lesson{
			{16, "best-points", examples{
				"2J7BATDMbsEBMA:54 24: 8/4 6/4",
				"xrbBATA0b4MBMA:31 31: 8/5 6/5",
				"zJ7BATBo24MBMA:64 54: 8/3 8/4",
			}},
			{18, "keep-the-prime", examples{
				"bJvBATC4bYMBMA:64 64: 24/18 18/14",
				"7G4DADi27QYAMA:14 14: 24/23 6/2",
				"s9sAADPmtmcAAA:16 26: 7/5",
			}},
			{20, "spares", examples{
				"m70zAAAzdwA4DA:12 12: 6/4 5/4",
				"u3ODAQBtcwAOBg:41 41: 6/2 2/1",
				"cOfBwQCwM3gAXA:13 43: bar/21 24/21",
			}},
			{21, "dead-checkers", examples{
				"bJvBATDYboMBMA:53 53: 8/3 6/3",
				"2M7BATDYzeABMA:25 25: 8/3 5/3",
				"2G6DATDYzsEBMA:61 61: 13/7 8/7",
			}},
		},
	},
	{
		Name:  "home",
		Drill: Drill{ID: 52, Level: 3, position: "n20DAERvdgcAAA:24"},
		Lessons: []Lesson{
			{22, "clear-the-rear", examples{
				"GzccBAzmbjcAAA:16 46: 8/2 8/4",
				"2zIANgzmd4MBAA:15 65: 11/5 11/6",
				"btsQ4AC27WwAAA:56 16: 9/3 9/8",
			}},
			{23, "bear-off-safely", examples{
				"t20DADC2DQAAAA:34 24: 4/off 4/2",
				"AwAA7G0HAAAAAA:14 14: 4/off 1/off",
				"PwAAELPdAAAAAA:42 32: 5/2* 2/off",
			}},
			{24, "force-a-blot", examples{
				"ds8AALBtBgwCAw:54 54: 24/20 20/15",
				"9gwAAG4AACAAAA:41 41: 2/1",
				"bwAEAGcAAAEAAA:21 21: 3/1 3/2",
			}},
		},
	},
	{
		Name:  "race",
		Drill: Drill{ID: 53, Level: 5, position: "ThsAAFptAAAAAA:43"},
		Lessons: []Lesson{
			{25, "two-off", examples{
				"1AIAQNQBAAAAAA:15 65: 6/off 5/off",
				"zQAAQMUAAAAAAA:21 61: 6/off 1/off",
				"TAAAkBIAAAAAAA:21 41: 4/off 1/off",
			}},
			{26, "race-numbers", examples{
				"yQAAACcAAAAAAA:14 24: 4/off 4/2",
				"0AAAIA0AAAAAAA:21 21: 4/3 2/off",
				"KwUAAKsCAAAAAA:21 41: 4/off 2/1",
			}},
		},
	},
	{
		Name:  "count",
		Drill: Drill{ID: 54, Level: 35, position: "vzUTAQDvAQAAAQ:51"},
		Lessons: []Lesson{
			{27, "first-off", examples{
				"2zYAGFj23Q0AAA:35 15: 5/off 3/2",
				"220AAji+uw0AAA:36 26: 6/off 6/4",
				"btsAAE7P3Q0AAA:24 24: 4/off 3/1",
			}},
			{28, "guard-the-count", examples{
				"gwAAMAAABAAAAA:36 26: 21/19* 19/13",
				"/xsjAADvngHAAA:12 12: 18/16 18/17*",
				"27YAAAAAADAAAA:31 61: bar/19*",
			}},
			{29, "hit-for-the-count", examples{
				"3rY2AAA/AwAAAQ:53 63: bar/19* 19/16",
				"32cogAB8bwMAIA:54 54: bar/20 20/16*",
				"d7cFgAA3OQAAAg:64 64: bar/19* 19/15",
			}},
		},
	},
}
