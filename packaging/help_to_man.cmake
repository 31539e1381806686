# Makes the man page PAGE from TEMPLATE, in which @HELP@ stands for what `PROGRAM --help` prints.

cmake_minimum_required(VERSION 3.16)

execute_process(COMMAND "${PROGRAM}" --help OUTPUT_VARIABLE HELP RESULT_VARIABLE status)
if(NOT status EQUAL 0 OR NOT HELP MATCHES "^Usage: ")
  message(FATAL_ERROR "${PROGRAM} --help failed")
endif()

function(rewrite pattern replacement)
  string(REGEX REPLACE "${pattern}" "${replacement}" HELP "${HELP}")
  set(HELP "${HELP}" PARENT_SCOPE)
endfunction()

# What roff would take for its own syntax.
rewrite("\\\\" "\\\\e")
rewrite("\n( *)([.'])" "\n\\1\\\\&\\2")

# The usage, and the paragraph that follows it.
rewrite("^Usage: ([^\n]+(\n[^\n]+)*)\n\n" ".SH SYNOPSIS\n.nf\n\\1\n.fi\n.SH DESCRIPTION\n")
# A heading is a paragraph's first line that ends in a colon.
rewrite("\n\n([A-Z][^\n]*):\n  -" "\n.SS \\1\n  -")
# A flag's spellings, and its help after two blanks or on the next line.
rewrite("\n  (-[^ \n]*( [^ \n]+)*)( +|\n +)" "\n.TP\n\\\\fB\\1\\\\fR\n")
rewrite("\n  ([^ \n][^\n]*)" "\n.RS\n\\1\n.RE")
rewrite("\n\nExit status: " "\n.SH EXIT STATUS\n")
rewrite("\n\n+" "\n.PP\n")
rewrite("\n +" "\n")
rewrite("<([^ <>\n]+)>" "\\\\fI\\1\\\\fP")
rewrite("-" "\\\\-")

string(FIND "${HELP}" "\n.SS " first_heading)
if(first_heading GREATER 0)
  string(SUBSTRING "${HELP}" 0 ${first_heading} description)
  string(SUBSTRING "${HELP}" ${first_heading} -1 options)
  set(HELP "${description}\n.SH OPTIONS${options}")
endif()
rewrite("\n\\.SS Options\n" "\n")
string(STRIP "${HELP}" HELP)

string(TIMESTAMP DATE "%Y-%m-%d" UTC)
file(READ "${TEMPLATE}" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE "${PAGE}" "${page}")
