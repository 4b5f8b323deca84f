-- Numbers each chapter's figures, and gathers them all on one page.

local files = require 'notes.book.files'
local pages = require 'notes.book.pages'
local List = pandoc.List
local gallery = {}

local INTRODUCTION = [[
# Gallery

Every figure, with the commands that draw it. `make figures` draws them all, and
[Figures](figures.md) shows how to change their format, size and data.
]]

-- The experiment that redraws the lecture's Figure 2 is called figure-2.
local function lecture_name(name)
  local number, variant = name:match('^figure%-(%d+)(.*)')
  return number and 'Figure ' .. number .. variant:gsub('^%-', ', ')
end

local function label_of(figure)
  return figure.number .. (figure.in_lecture and ' · The lecture’s ' .. figure.in_lecture or '')
end

function gallery.number_figures(chapter, has_gallery)
  chapter.figures = List()
  chapter.blocks = chapter.blocks:walk{Para = function(para)
    local image = para.content[1]
    if #para.content > 1 or image.t ~= 'Image' then return end
    local folder, name = image.src:match('([^/]*)/([^/]*)%.%w+$')
    local figure = {image = image, name = name, id = files.flat(folder .. '/' .. name),
                    number = chapter.number .. '.' .. #chapter.figures + 1,
                    in_lecture = lecture_name(name)}
    chapter.figures:insert(figure)
    local caption = {
      pandoc.Strong(label_of(figure)), ' ', pandoc.Span(image.caption, {class = 'title'}), ' ',
      has_gallery and pandoc.Link('Redraw it', 'gallery.md#' .. figure.id, '', {class = 'tool'}) or nil,
    }
    return pandoc.Div({pandoc.Plain(image), pandoc.Para(caption)},
                      {id = figure.id, class = 'figure'})
  end}
end

local function exhibit(heading, image, commands, back, id)
  local script = image.src:gsub('%.%w+$', '.gp')
  return pandoc.Div({
    heading, pandoc.Plain(image), commands,
    pandoc.Div(pandoc.Plain{
      back, pandoc.Link('Read the script', script),
      pandoc.Link('Save it', script, '', {download = script:match('[^/]*$')}),
    }, {class = 'row'}),
  }, {id = id, class = 'exhibit'})
end

local function chapter_exhibit(chapter, figure)
  local label = label_of(figure) .. (figure.in_lecture and ': ' or ' ')
  local commands = ('make && build/%s --out plots\ngnuplot plots/%s.gp'):format(chapter.program,
                                                                               figure.name)
  return exhibit(pandoc.Header(3, {label} .. figure.image.caption, {id = figure.id}), figure.image,
                 pandoc.CodeBlock(commands),
                 pandoc.Link('In the chapter', chapter.path:match('[^/]*$') .. '#' .. figure.id),
                 figure.in_lecture and figure.name)
end

-- Each recipe in races.md is a command and then a picture.
local function recipe_exhibits()
  local races = pages.add('notes/races.md')
  local exhibits = List{pandoc.Header(2, races.title, {id = 'races'})}
  for i, block in ipairs(races.blocks) do
    local image = block.t == 'Para' and block.content[1]
    if image and image.t == 'Image' then
      local heading = pandoc.Header(3, image.caption, {id = image.src:match('([^/]*)%.%w+$')})
      exhibits:insert(exhibit(heading, image, races.blocks[i - 1],
                              pandoc.Link('In the manual', 'races.md')))
    end
  end
  return exhibits
end

function gallery.blocks(chapters)
  local exhibits, shortcuts = List(), List{'From the lecture:'}
  for _, chapter in ipairs(chapters) do
    exhibits:insert(pandoc.Header(2, chapter.title, {id = 'chapter-' .. chapter.number}))
    for _, figure in ipairs(chapter.figures) do
      exhibits:insert(chapter_exhibit(chapter, figure))
      if figure.in_lecture then
        shortcuts:insert(pandoc.Link(figure.in_lecture, '#' .. figure.name))
      end
    end
  end
  return pages.parse(INTRODUCTION) ..
      {pandoc.Div(pandoc.Plain(shortcuts), {class = 'row shortcuts'})} .. exhibits ..
      recipe_exhibits()
end

return gallery
