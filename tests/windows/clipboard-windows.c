/* Prints the clipboard in one format, as a program that is not GTK's asks for it. With no format
 * it empties the clipboard. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **words)
{
    if (!OpenClipboard(NULL)) {
        return 1;
    }
    if (count < 2) {
        return !EmptyClipboard() || !CloseClipboard();
    }
    HANDLE data = GetClipboardData(
        strcmp(words[1], "DIB") == 0 ? CF_DIB : RegisterClipboardFormatA(words[1]));
    if (data != NULL) {
        _setmode(_fileno(stdout), O_BINARY);
        fwrite(GlobalLock(data), 1, GlobalSize(data), stdout);
        GlobalUnlock(data);
    }
    CloseClipboard();
    return data == NULL;
}
