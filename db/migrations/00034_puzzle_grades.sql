-- +goose Up

-- These puzzles have a new grade. A rating began at its grade's figure with a deviation of 200, and until that is down
-- to 141 it owes more to the grade than to the players' tries. Such a rating begins again from the new grade.
DELETE FROM puzzle_ratings WHERE deviation > 141 AND position IN (
    '3p0BiAF7uwEQAg:56', 'Z3YCRwA72wEAQw:14', 'b5sBBAVv4wYEAg:23', 'e2eDAATDZgDGQw:46', 'bgoY5AO3ZQQAXA:15',
    '72YHgAB3OyMABA:25', 'qZ5BkCRyjuIAZA:25', 't+MUEgBzHMDgYA:54', 'vnsjAADdDkACPA:45', 'xPPggEjga/AEQQ:56',
    't50BCAbbbLAAQQ:13', 'dZyDATDc7IIBAw:32', 'b9wFEAgdDijCRQ:42', '23lEIBCDAUd8YA:42', 'hWfwgBiUOnhAYg:53',
    'dzYDIgL7bgYAAQ:15', '78aDAgAjBwDuQw:52', 'b3YHAIDfAQAAAQ:15', 'vG0LAFB22wAAWg:36', 'ww2Q8AZ+HwcgAA:65',
    'u+kAggN3PgcAQA:65', 't/GmAACDAwDfYQ:51', '78YCFCDm7QQQYA:13', 'brsDBgB3xwnAAA:25', 'rm0ZQCBsO1AAbA:15',
    'dzcHEAC/mwMAAg:53', '4UYYzAO7nRMAQA:62', '380hIABv7gwAAQ:26', '7s4GCAG2mwRAOA:43', 'OQbCIQ/3nwGAAA:23',
    '4wwB4A93dgcACA:23', 'ZneQAQbb7EUgAA:54', 'Wr4QgSTCj0uAYA:56', 'vnsOAABr6wDAMA:56', '78YbAACDAWO4Qw:16',
    '3t0GAEC7bQMAMA:64', 'x3cDRABjDgHCSw:56', '9m4HACDa2wYAMA:25', 'tu0QATBWd4IBMA:54', 'd48TAgDXcgBgQw:52',
    'dzcDQAjvbAcAQA:34', '31oAhAW/NwYIAA:34', 'u80QoQC2OUDgQQ:56', 'fzsAQMDbdkQAAA:16', 't84QgDDeO2MAAA:46',
    'GzvBAgM781EEAA:56', 'uNsZQCBut4EAFA:21', 'dgAAQNc2AQAOAA:23', 'frdJAADZAIAHXw:54', 'b3wDAQQbBgj4Rg:34',
    '2xWAyAzfnIEBQA:32', '3e0AsAC9vQFQAA:26', '2+4gRADNDAP4AQ:62', '3m0DAGC3bQMAMA:34', '794QACA2OwGwYA:62',
    'uzGMQAbf5hEABA:61', 'c7sFIBDPbgMAGA:46', 'drcBATC2tcAAOA:13', '784GIADHu4UQAA:63', '2+6BAQC9AQQcAA:34',
    '3ZkYEAN34xAFQA:35', 'zrdTAAB22wAARw:64', 'W1cHCCB+OwAAAA:53', 'vZ0BEDDuvgFAAg:12', 'sxmAwQ5+DAgAAA:51',
    't+kAFBRjG9AQYQ:21', 'mwwAPB3j2RkEQA:42', 'e+cRIADb5gDgQA:63', 'm7dBQBDMjgHARw:34', 'd9wlEACbOQMAYw:35',
    'czscCQD3jgMAIA:61', '2FYioClgQAC/bg:41', 'N2oMEQP7jY0AAA:35', 'bvNAIRAzdwBgaA:12', '/TYAEwGfuwkgAA:36',
    'zG5DgEG/jQMAAA:32', '/c0AQEG/G0QiAA:25', 'bM4C4APb5gMCIA:45', '22wCMBHzPQcgAA:45', '9x0XAABTDgD0Qw:43',
    '3m3ACQBuZwDwQA:34', 'sTJQIjx2PwMAYA:51', 'brcDQCC2uwMAMA:36', '37cBQAB3diEAQQ:53', 'fbYRhAB8awIADw:35',
    'd+cGIADNuwEEBg:42', 'n3MTAAQOI1AiZw:64', 'x+dJEAAAHJDPZg:54', 'e84rAAB7cxMgAA:35', 'MzcAMDpsbpMAGA:32',
    '2zgQ4APbnoEIQA:26', 'kxOWhAZvxyEAQg:21', '724GAQDZNgeAAw:51', 'HZtEiEE3ecARCA:25', 'b7MDEAg3G4AAAA:12',
    'WwgE8wz7zAMKAA:51', '5+4DQACPuyEBQA:15', 'xh5A5AO3nQcQAA:52', '73YDAEC2bQBUYA:64', 'Yc/IASKwZ+QAYQ:25',
    '830WAABpACN8HA:24', 'f90BAgB3twMAAQ:13', 't80TAAjNNguAQQ:46', 'ZmBA8Bs/3gaAAA:51', '584RoACbbQCDQQ:56',
    '38wLQAC3rQEDAg:56', 'm7sBSATbvCFACA:54'
);
