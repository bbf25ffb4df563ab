#include "export/web/spellings.h"

#include "formula/typed/number.h"

static const struct {
    Measure measure;
    const char *names;
} SPELLINGS[] = {
    {MEASURE_MASS, "kg Kg KG kgs kilogram kilograms g gram grams t tonne tonnes 千克 公斤 克 吨"},
    {MEASURE_LENGTH, "m cm mm km metre metres meter meters 米 厘米 毫米 千米"},
    {MEASURE_TIME, "s ms sec secs second seconds 秒 毫秒"},
    {MEASURE_SPEED, "m/s M/S ms-1 m/sec mps metrespersecond meterspersecond cm/s cms-1 km/s km/h "
                    "Km/h km/hr kmh-1 kph mph 米/秒 米每秒 厘米/秒 千米/时 千米/小时 千米每小时"},
    {MEASURE_ANGLE, "° º deg degree degrees 度"},
    {MEASURE_ACCELERATION, "m/s² ms-2 N/kg"},
    {MEASURE_FORCE, "N kN KN MN mN newton newtons 牛 牛顿 千牛"},
    {MEASURE_IMPULSE, "N·s kN·s kg·m/s Kg·m/s kg·ms-1 Kg·ms-1 newtonseconds 牛·秒 千克·米/秒 "
                      "千克·米每秒"},
    {MEASURE_ENERGY, "J kJ KJ MJ mJ N·m joule joules 焦 焦耳 千焦"},
};

char *spellings_dup_table(void)
{
    GString *table = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        g_auto(GStrv) names = g_strsplit(SPELLINGS[i].names, " ", -1);
        for (size_t j = 0; names[j] != NULL; j++) {
            g_autofree char *one = g_strconcat("1 ", names[j], NULL);
            double size = NAN;
            number_parse(one, SPELLINGS[i].measure, COMMA_IF_CLEAR, &size, NULL);
            char digits[G_ASCII_DTOSTR_BUF_SIZE];
            g_string_append_printf(table, "%s=%s%c", names[j],
                                   g_ascii_formatd(digits, sizeof digits, "%.15g", size),
                                   names[j + 1] != NULL ? '\t' : '\n');
        }
    }
    return g_string_free(g_string_truncate(table, table->len - 1), FALSE);
}
