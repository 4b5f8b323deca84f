-- Gathers each exercise, with its folded solution, into an element that has its function's name,
-- and marks up what exercises.js works on. See ../book.md.

local files = require 'notes.book.files'
local List = pandoc.List
local exercises = {}

local function html_of(block) return block and block.t == 'RawBlock' and block.text or '' end

-- Moves the statement and signature from the end of the last listing to a listing of their own.
local function take_statement(blocks)
  if blocks[#blocks].t ~= 'CodeBlock' then return end
  local listing = blocks:remove()
  local before, statement = listing.text:match('^(.*)\n\n(.*)$')
  if not before then return listing end
  blocks:insert(pandoc.CodeBlock(before, listing.attr))
  return pandoc.CodeBlock(statement, listing.attr)
end

local function with_fold_class(block)
  local summary = html_of(block):match('^<details>%s*<summary>(.-)</summary>')
  if not summary then return block end
  local class = ({Solution = 'solution', Answer = 'answer', ['Your part'] = 'blank'})[summary] or 'aside'
  return pandoc.RawBlock('html', (block.text:gsub('<details', '%0 class="' .. class .. '"', 1)))
end

-- A figure has the first claim on a name, and a heading the last.
local function id_for(page, name)
  local is_taken = page.figures and page.figures:find_if(function(f) return f.name == name end)
  return is_taken and name .. '-exercise' or name
end

local function exercise(id, name, parts)
  local label = pandoc.Div(pandoc.Plain(pandoc.Link('Exercise', '#' .. id)), {class = 'label'})
  return pandoc.Div({label} .. parts, {id = id, class = 'exercise', ['data-exercise'] = name})
end

-- The weaver names each exercise, and each section of the program's output, in a comment.
local function named(kind, block) return html_of(block):match('^<!%-%- ' .. kind .. ' (.-) %-%->') end

-- An empty span, which navigation.js fills with how many of a chapter's exercises are correct.
function exercises.progress(page)
  if page.kind ~= 'chapter' then return {} end
  local names = List()
  for name in files.read(page.path):gmatch('\n<!%-%- exercise (%S+)') do names:insert(name) end
  return {pandoc.Span({}, {class = 'progress', ['data-program'] = page.program,
                           ['data-exercises'] = table.concat(names, ' ')})}
end

function exercises.scripts(page, solved)
  local function has(file) return files.exists(files.folder .. '/' .. file) end
  local flags = (has(page.program .. '-kit.bin') and ' data-checkable' or '') ..
      (solved and ' data-solved' or '')
  local lines = List{'<link rel="stylesheet" href="exercises.css">'}
  for _, script in ipairs{'marker.wasm.js', page.program .. '-pieces.js'} do
    if has(script) then lines:insert(('<script defer src="%s"></script>'):format(script)) end
  end
  lines:insert(('<script defer src="exercises.js" data-folder="%s"%s></script>'):format(
    page.path:match('([^/]*)%.md$'), flags))
  return pandoc.RawBlock('html', table.concat(lines, '\n'))
end

-- Sets page.exercises[NAME] to each one's id.
function exercises.gather(page)
  local blocks, name, parts = List(), nil, nil
  page.exercises = {}
  for i, block in ipairs(page.blocks) do
    local opened, output = named('exercise', block), named('output', page.blocks[i - 1])
    if opened then name, parts = opened, List{take_statement(blocks)}
    elseif output then blocks:insert(pandoc.Div(block, {['data-output'] = output}))
    elseif not named('output', block) then (parts or blocks):insert(with_fold_class(block)) end
    if parts and html_of(block):match('^</details>') then
      page.exercises[name] = id_for(page, name)
      blocks:insert(exercise(page.exercises[name], name, parts))
      parts = nil
    end
  end
  page.blocks = pandoc.Blocks(blocks):walk{Header = function(header)
    if page.exercises[header.identifier] then header.identifier = header.identifier .. '-text' end
    return header
  end}
end

return exercises
