# Run as a script: writes `output`, which defines builtInFiles() as the files at `paths`, called by `names`.
set(rows "")
foreach(name path IN ZIP_LISTS names paths)
    file(READ ${path} bytes HEX)
    file(SIZE ${path} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${output} "#include \"project/built_in.h\"

std::span<const diorama::BuiltInFile> diorama::builtInFiles() {
    static constexpr BuiltInFile files[]{
${rows}    };
    return files;
}
")
