-- Writes the whole book into the folder that the metadata names. See ../book.md.
-- A filter for pandoc 2.17 or later, run from the top folder of the project or of a handout.

local exercises = require 'notes.book.exercises'
local files = require 'notes.book.files'
local gallery = require 'notes.book.gallery'
local listings = require 'notes.book.listings'
local live = require 'notes.book.live'
local mathematics = require 'notes.book.mathematics'
local navigation = require 'notes.book.navigation'
local pages = require 'notes.book.pages'
local search = require 'notes.book.search'
local List, stringify = pandoc.List, pandoc.utils.stringify

-- Code wraps between its words, and not at the hyphens of an option such as --rate.
local function inline_code(code)
  local words = List()
  for word in code.text:gmatch(' *[^ ]+ *') do
    words:insert(pandoc.Code(word, {class = #word <= 24 and 'word' or nil}))
  end
  return #words > 0 and words or nil
end

local function typeset(page)
  page.blocks = page.blocks:walk{
    Inlines = mathematics.inline,
    Code = inline_code,
    CodeBlock = mathematics.display,
    Table = function(grid) return pandoc.Div(grid, {class = 'table'}) end,
  }
end

local function write_page(page, parts, template, solved)
  local function neighbour(other) return other and {url = other.url, title = other.title} end
  local is_chapter = page.kind == 'chapter'
  local document = pandoc.Pandoc(page.blocks, {
    pagetitle = stringify(page.title), kind = page.kind, cover = page.kind == 'cover',
    solved = solved,
    chapter = is_chapter and {number = tostring(page.number), program = page.program},
    before = neighbour(page.before), after = neighbour(page.after),
    menu = navigation.menu(parts, page),
  })
  local html = pandoc.write(document, 'html5',
                            {template = template, html_math_method = 'mathml', wrap_text = 'none'})
  files.write(page.url, mathematics.touched_up(html))
end

local function prepare_chapter(chapter, solved)
  gallery.number_figures(chapter, solved)
  chapter.blocks = live.enliven(chapter.blocks, files.folder)
  chapter.blocks:insert(exercises.scripts(chapter, solved))
end

-- A handout has neither the gallery's scripts nor the playground's recipes.
local function find_parts(solved)
  local readme = pages.add('README.md')
  readme.title = pandoc.Inlines(solved and 'Getting started' or 'Working with make')
  local found = {chapter = List(), appendix = List(), manual = List{readme}}
  for _, path in ipairs(files.inside('notes')) do
    if path:match('%.md$') and path ~= 'notes/notation.md' then
      local page = pages.add(path)
      found[page.kind]:insert(page)
    end
  end
  for _, chapter in ipairs(found.chapter) do prepare_chapter(chapter, solved) end
  local reference = List{pages.add('notes/notation.md')}
  if solved then
    reference:insert(pages.add('notes/playground.md', live.playground(pages.parse, files.folder)))
    reference:insert(pages.add('notes/gallery.md', gallery.blocks(found.chapter)))
  end
  return List{
    {name = 'Chapters', pages = found.chapter}, {name = 'Appendices', pages = found.appendix},
    {name = 'Reference', pages = reference}, {name = 'Manual', pages = found.manual},
  }:filter(function(part) return #part.pages > 0 end)
end

local function write_book(meta)
  files.folder = stringify(meta.folder)
  local solved = not files.exists('tests/handout.mk')
  local cover = pages.add(solved and 'notes/book/cover.md' or 'notes/book/handout-cover.md')
  local parts = find_parts(solved)
  cover.kind, cover.url = 'cover', 'index.html'
  cover.blocks = cover.blocks .. navigation.contents(parts)

  local order = List{cover}
  for _, part in ipairs(parts) do order:extend(part.pages) end
  for i, page in ipairs(order) do page.before, page.after = order[i - 1], order[i + 1] end

  local template = pandoc.template.compile(files.read('notes/book/page.html'))
  for _, page in ipairs(pages.all) do -- The list grows as links are followed.
    pages.relink(page)
    exercises.gather(page)
    search.add_sections(page)
    listings.link(page)
    search.add_definitions(page)
    typeset(page)
    write_page(page, parts, template, solved)
  end
  search.write_index()
end

return {{Meta = write_book}}
