-- Drives the server from Neovim, which is set up by the lines that docs/editors.md gives.
-- With glspv on PATH: nvim --headless --clean -l editors/tests/neovim.lua

local here = vim.fs.dirname(vim.fs.abspath(arg[0]))
local PATIENCE = 60000 -- it only ends a test that would otherwise hang

local function read(path)
  return table.concat(vim.fn.readfile(path), '\n')
end

local function await(what, condition)
  assert(vim.wait(PATIENCE, condition, 10), 'waited in vain for ' .. what)
end

local function equal(actual, expected)
  assert(vim.deep_equal(actual, expected), vim.inspect({ actual = actual, expected = expected }))
end

local function copy_project()
  local project = vim.fn.tempname() .. '/my shadérs'
  for name, kind in vim.fs.dir(here .. '/project', { depth = 2 }) do
    if kind == 'file' then
      vim.fn.mkdir(vim.fs.dirname(project .. '/' .. name), 'p')
      assert(vim.uv.fs_copyfile(here .. '/project/' .. name, project .. '/' .. name))
    end
  end
  return project
end

local function go_to(pattern)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search(pattern) > 0, pattern)
end

local function await_codes(buffer, expected)
  await(vim.inspect(expected), function()
    local codes = vim.tbl_map(function(found) return found.code end, vim.diagnostic.get(buffer))
    return vim.deep_equal(codes, expected)
  end)
end

vim.o.swapfile = false
vim.cmd('filetype on')
assert(loadstring(read(here .. '/../../docs/editors.md'):match('```lua\n(.-)```')))()
local project = copy_project()
vim.cmd.edit(vim.fn.fnameescape(project .. '/shaders/lit.frag'))
local shader = vim.api.nvim_get_current_buf()

local function test_diagnostics()
  await_codes(shader, { 'undeclared-name' })
  local found = vim.diagnostic.get(shader)[1]
  equal(vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {}),
        { 'brightness' })
end

-- Neovim leaves insert mode when the keys run out, unless '!' keeps it there.
local function test_completion()
  vim.o.completeopt = 'menuone,noinsert'
  go_to('brightness')
  local offered
  local timer = assert(vim.uv.new_timer())
  local deadline = vim.uv.now() + PATIENCE
  timer:start(10, 10, vim.schedule_wrap(function()
    if not offered and (vim.fn.pumvisible() == 1 or vim.uv.now() > deadline) then
      offered = vim.tbl_map(function(item) return item.word end, vim.fn.complete_info().items)
      vim.api.nvim_input('<C-n><C-y><Esc>')
    end
  end))
  vim.api.nvim_feedkeys(vim.keycode('cw/* é */ lights[1].<C-x><C-o>'), 'tx!', false)
  timer:close()
  equal(offered, { 'position', 'range' })
  assert(vim.api.nvim_get_current_line():find('lights[1].range);', 1, true))
  await_codes(shader, {})
end

local function test_hover()
  go_to('falloff')
  vim.lsp.buf.hover()
  await('a hover', function() return vim.b.lsp_floating_preview ~= nil end)
  local window = vim.b.lsp_floating_preview
  local text = table.concat(vim.fn.getbufline(vim.fn.winbufnr(window), 1, '$'), '\n')
  assert(text:find('float falloff(Light light, vec3 point)', 1, true), text)
  assert(text:find('How much of the light reaches a point.', 1, true), text)
  vim.api.nvim_win_close(window, true)
end

local function test_definition()
  go_to('range')
  vim.lsp.buf.definition()
  await('a jump', function() return vim.api.nvim_get_current_buf() ~= shader end)
  equal(vim.fs.basename(vim.api.nvim_buf_get_name(0)), 'light.glsl')
  equal(vim.api.nvim_win_get_cursor(0), { 3, 10 })
end

local function test_unsaved_header()
  vim.cmd('%s/range/reach/')
  await_codes(shader, { 'no-such-member' })
  vim.cmd('%s/reach/range/')
  await_codes(shader, {})
end

local function test_rename()
  go_to('falloff')
  vim.lsp.buf.rename('fade')
  await('the edits', function() return vim.fn.search('fade', 'nw') > 0 end)
  vim.cmd('silent wall')
  for _, name in ipairs({ 'include/light.glsl', 'shaders/lit.frag', 'shaders/closed.vert' }) do
    local text = read(project .. '/' .. name)
    assert(text:find('fade(', 1, true) and not text:find('falloff'), text)
  end
  local check = { 'glspv', '-V', '-fsyntax-only', '-Iinclude', '-DLIGHT_COUNT=2' }
  for _, name in ipairs({ 'shaders/lit.frag', 'shaders/closed.vert' }) do
    equal(vim.system(vim.list_extend({ unpack(check) }, { name }), { cwd = project }):wait().code, 0)
  end
end

test_diagnostics()
test_completion()
test_hover()
test_definition()
test_unsaved_header()
test_rename()
print('Neovim: diagnostics, completion, hover, definition and rename are right\n')
