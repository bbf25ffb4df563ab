/* GTK reads the keyboard's layout from a DLL that Wine lacks, and without it ignores every key
 * that types a character. This is that DLL, for a US keyboard. */
#include <stdint.h>
#include <string.h>

enum { SHIFT = 0x10, CONTROL = 0x11, ALT = 0x12, NO_LEVEL = 0x0F };

typedef struct {
    uint8_t code, attributes;
    uint16_t plain, shifted;
} Key;

static const char CODES[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \xBA\xBB\xBC\xBD\xBE\xBF";
static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz0123456789 ;=,-./";
static const char SHIFTED[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ)!@#$%^&*( :+<_>?";
static Key keys[sizeof CODES];

static const uint8_t MODIFIER_BITS[] = {SHIFT, 1, CONTROL, 2, ALT, 4, 0, 0};

static const struct {
    const uint8_t *bits;
    uint16_t most_bits;
    uint8_t level_of_bits[4];
} MODIFIERS = {MODIFIER_BITS, 3, {0, 1, NO_LEVEL, NO_LEVEL}};

static const struct {
    const Key *keys;
    uint8_t levels, size;
} KEY_TABLES[2] = {{keys, 2, sizeof(Key)}};

/* The fields after these two are for dead keys, names and scan codes. */
static const void *const LAYOUT[16] = {&MODIFIERS, KEY_TABLES};

const void *KbdLayerDescriptor(void);

const void *KbdLayerDescriptor(void)
{
    for (size_t i = 0; i < strlen(CODES); i++) {
        keys[i] = (Key){(uint8_t)CODES[i], 0, (uint8_t)PLAIN[i], (uint8_t)SHIFTED[i]};
    }
    return LAYOUT;
}
