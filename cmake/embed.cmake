# Run as a script: writes `output`, which defines `function` as the files at `paths`, called by `names`.
set(rows "")
foreach(name path IN ZIP_LISTS names paths)
    file(READ ${path} bytes HEX)
    file(SIZE ${path} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${output} "#include \"${header}\"

std::span<const diorama::BuiltInFile> diorama::${function}() {
    static constexpr BuiltInFile files[]{
${rows}    };
    return files;
}
")
