-- The cover's contents, and every page's menu. Both list the parts of the book, each of which
-- is {name, pages}.

local exercises = require 'notes.book.exercises'
local List = pandoc.List
local navigation = {}

local function numbered(page, inlines)
  local number = page.number and {pandoc.Span(tostring(page.number), {class = 'number'})}
  return List(number or {}) .. List(inlines) .. exercises.progress(page)
end

-- A chapter is listed with the question that opens it.
local function contents_entry(page)
  local link = pandoc.Link(page.title, '../../' .. page.path)
  if page.kind ~= 'chapter' then return pandoc.Div(pandoc.Plain(link)) end
  local question = page.opening:walk{Link = function(inner) return inner.content end}
  return pandoc.Div{pandoc.Plain(numbered(page, {link})), question}
end

function navigation.contents(parts)
  local blocks = List()
  for _, part in ipairs(parts) do
    blocks:insert(pandoc.Header(2, part.name))
    blocks:insert(pandoc.Div(part.pages:map(contents_entry),
                             {class = 'contents ' .. part.name:lower()}))
  end
  return blocks
end

local function sections_of(page)
  local items = List()
  for _, block in ipairs(page.blocks) do
    if block.t == 'Header' and block.level == 2 then
      items:insert(pandoc.Plain(pandoc.Link(block.content, '#' .. block.identifier)))
    end
  end
  return #items > 0 and pandoc.Div(pandoc.BulletList(items), {class = 'sections'}) or nil
end

-- For page.html. The part that holds the current page is open, or else the first.
function navigation.menu(parts, current)
  local home = parts:find_if(function(part) return part.pages:includes(current) end) or parts[1]
  return parts:map(function(part)
    local items = part.pages:map(function(page)
      local link = pandoc.Link(numbered(page, {pandoc.Span(page.title)}), page.url, '',
                               {['aria-current'] = page == current and 'page' or nil})
      return {pandoc.Plain(link), page == current and sections_of(page) or nil}
    end)
    return {name = part.name, open = part == home,
            list = pandoc.MetaBlocks{pandoc.BulletList(items)}}
  end)
end

return navigation
