/* The bytes of the file PROGRAM, between two symbols that project_commands.cpp declares. */
    .section .rodata
    .global dioramaPlayerBegin, dioramaPlayerEnd
    .hidden dioramaPlayerBegin, dioramaPlayerEnd
dioramaPlayerBegin:
    .incbin PROGRAM
dioramaPlayerEnd:

    .section .note.GNU-stack, "", %progbits
