-- Writes into a flag whatever might differ between two builds of Lua.
local answers = {}

local function note(...)
  local values = table.pack(...)
  for index = 1, values.n do
    values[index] = tostring(values[index])
  end
  table.insert(answers, table.concat(values, " "))
end

local function try(...)
  note(pcall(...))
end

local function libraries()
  for _, library in ipairs({ math, string, table, utf8, coroutine }) do
    for name in pairs(library) do
      note(name)
    end
  end
end

local function sums()
  local nan = 0 / 0
  local numbers = { 0, -0.0, 1, -7, 0.1, 1 / 3, -2.5, 1e15, 2 ^ 53, 1e-310, 1e308, math.huge, -math.huge, nan, -nan,
    math.maxinteger, math.mininteger, 1 << 32, math.random() * 100 }
  for _, x in ipairs(numbers) do
    note(x, x == x and x .. "", math.frexp(x), math.sin(x), math.exp(x), math.log(x), math.sqrt(x),
      math.tointeger(x), math.modf(x))
    try(string.format, "%g %.17g %.3f %10.2e %s", x, x, x, x, x)
    try(string.format, "%d %x", x, x)
    try(string.pack, "<d", x + 0.0)
    try(string.sub, "paper", x)
    try(string.sub, "paper", 2, x)
    try(string.byte, "paper", x)
    try(string.unpack, "b", "paper", x)
    try(string.find, "paper", "", x)
    try(string.match, "paper", ".", x)
    try(string.gsub, "paper", ".", "", x)
    try(function() return ("paper"):gmatch(".", x)() end)
    try(utf8.offset, "paper", 1, x)
    try(utf8.codepoint, "paper", x)
    try(table.unpack, { 1 }, x, x)
    try(table.remove, { 1 }, x)
    try(select, x, 1)
    try(string.rep, "", x)
    for _, y in ipairs(numbers) do
      note(x + y, x * y, x / y, x ^ y, math.atan(x, y), x < y)
      try(function() return x % y end)
      try(function() return x // y end)
      try(function() return x << y end)
      try(math.fmod, x, y)
    end
  end
  for _, text in ipairs({ "0x.8p1", "1e400", "4.9e-324", "9007199254740993", "0.30000000000000004", " 12 ", "inf" }) do
    note(tonumber(text))
  end
end

local function tables()
  for _ = 1, 100 do
    local holey = {}
    for _ = 1, 30 do
      holey[math.random(20)] = math.random(3) > 1 or nil
      holey["key" .. math.random(9)] = math.random(2) > 1 or nil
    end
    note(#holey, next(holey))
  end
  local ordered = { __lt = function(a, b) return a.rank < b.rank end }
  try(function() return setmetatable({ rank = 1 }, ordered) <= setmetatable({ rank = 2 }, ordered) end)
  for _, format in ipairs({ "l", "L", "T", "i", "j", "n", "!bj", "!bXl" }) do
    try(string.packsize, format)
  end
  try(function() return #string.pack("s", "paper") end)
end

local function errors()
  try(error, { code = 1 })
  try(function() return {} + 1 end)
  try(function()
    local function deeper() return 1 + deeper() end
    return deeper()
  end)
  try(function()
    local function deeper() return (string.gsub("a", "a", deeper)) end
    return deeper()
  end)
  note(coroutine.wrap(function() return pcall(function() coroutine.yield("yielded") end) end)())
end

function events.answer()
  for _, part in ipairs({ libraries, sums, tables, errors }) do
    part()
    wait(0.05)
  end
  flags.answer = table.concat(answers, "\n"):gsub("[^\n -~]", function(byte) return "\\" .. byte:byte() end)
  state.kept = { 0 / 0, -(0 / 0), math.sqrt(-1), math.fmod(1, 0.0) }
end

on("map_changed", function() game.queue("answer") end)
