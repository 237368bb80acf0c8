/* Writes values as `trace/value.rs` reads them. It follows `steps.h`, and needs no header of the C++ library. */

/* The address of such a variable could not be taken. */
#define register

enum { UPSOLVE_WORDS = 1024, UPSOLVE_LETTERS = 200 };

static int upsolve_words_left, upsolve_depth;

static void upsolve_word(const char *word) {
    upsolve_words_left--;
    fprintf(upsolve.log, "\t%s", word);
}

static void upsolve_open(const char *bracket) {
    upsolve_word(bracket);
    upsolve_depth++;
}

static void upsolve_close(void) {
    upsolve_word("]");
    upsolve_depth--;
}

/* Whether an open group has room for another item. If not, it says that some are left out. */
static int upsolve_has_room(size_t shown) {
    const size_t most = upsolve_depth == 1 ? 256 : upsolve_depth == 2 ? 32 : upsolve_depth < 6 ? 8 : 0;
    if (shown < most && upsolve_words_left > 0) return 1;
    upsolve_word("~");
    return 0;
}

static void upsolve_quoted(const char *quote, const char *text, size_t length) {
    size_t at;
    upsolve_word(quote);
    for (at = 0; at < length && at < UPSOLVE_LETTERS; at++) {
        fprintf(upsolve.log, (unsigned char)text[at] < ' ' ? "\\%d" : "%c", (unsigned char)text[at]);
    }
    fprintf(upsolve.log, "%s%s", quote, at < length ? "\xe2\x80\xa6" : "");
    upsolve_words_left -= (int)at / 4;
}

/* By hand, since Windows' own `printf` has no `%lld`. */
static void upsolve_digits(unsigned long long number) {
    if (number >= 10) upsolve_digits(number / 10);
    fputc('0' + (int)(number % 10), upsolve.log);
}

static void upsolve_whole(int is_negative, unsigned long long bits) {
    upsolve_word(is_negative ? "-" : "");
    upsolve_digits(is_negative ? 0 - bits : bits);
}

static void upsolve_real(double number) {
    upsolve_word("");
    fprintf(upsolve.log, "%.12g", number);
}

typedef void (*UpsolvePrinter)(const void *);

static void upsolve_char(const void *item) {
    upsolve_quoted("'", (const char *)item, 1);
}

/* `sizes` are those of the array, of its rows, and so on to an item. A zero ends them. */
static void upsolve_array(const char *bytes, UpsolvePrinter print, const size_t *sizes) {
    size_t at = 1;
    if (!sizes[1]) {
        print(bytes);
    } else if (print == upsolve_char && !sizes[2]) {
        /* A text may start at index 1. */
        while (at < sizes[0] && at <= UPSOLVE_LETTERS && bytes[at]) at++;
        upsolve_quoted("\"", bytes, at == 1 && !bytes[0] ? 0 : at);
    } else {
        upsolve_open("[");
        for (at = 0; at < sizes[0] / sizes[1] && upsolve_has_room(at); at++) {
            upsolve_array(bytes + at * sizes[1], print, sizes + 1);
        }
        upsolve_close();
    }
}

static int upsolve_value(char tag, const char *name, const void *first, UpsolvePrinter print, size_t whole, size_t plane,
                         size_t row, size_t item) {
    if (upsolve.is_recording) {
        const size_t sizes[] = {whole, plane, row, item, 0};
        upsolve_words_left = UPSOLVE_WORDS;
        fprintf(upsolve.log, "%c\t%s", tag, name);
        upsolve_array((const char *)first, print, sizes);
        fputc('\n', upsolve.log);
        fflush(upsolve.log);
    }
    return 1;
}

#ifdef __cplusplus

/* Of the overloads that fit a type, the one of the highest rank is taken. */
template <int N> struct UpsolveRank : UpsolveRank<N - 1> {};
template <> struct UpsolveRank<0> {};

struct UpsolveShow {
    template <class T> static void any(const T &item) { as(item, UpsolveRank<7>()); }
    template <class T> static void at(const void *item) { any(*static_cast<const T *>(item)); }
    template <class T> static UpsolvePrinter printer(const T &) { return at<T>; }
    static UpsolvePrinter printer(const char &) { return upsolve_char; }

    template <class T> static void field(const char *name, const T &item) {
        upsolve_word(name);
        any(item);
    }

    static void any(bool item) { upsolve_word(item ? "true" : "false"); }
    static void any(char item) { upsolve_char(&item); }
    static void any(float item) { upsolve_real(item); }
    static void any(double item) { upsolve_real(item); }
    static void any(long double item) { upsolve_real((double)item); }

    template <class T> static auto as(const T &item, UpsolveRank<7>) -> decltype(item.upsolve_show()) {
        upsolve_open("<");
        item.upsolve_show();
        upsolve_close();
    }

    template <class T, size_t N> static void as(const T (&items)[N], UpsolveRank<6>) { each("[", items, items + N); }

    template <class T> static auto as(const T &text, UpsolveRank<6>) -> decltype(void(text.c_str())) {
        upsolve_quoted("\"", text.c_str(), text.size());
    }

    template <class T> static auto as(const T &bits, UpsolveRank<6>) -> decltype(void(bits.test(0))) {
        upsolve_open("{");
        for (size_t at = 0, shown = 0; at < bits.size(); at++) {
            if (!bits.test(at)) continue;
            if (!upsolve_has_room(shown++)) break;
            any(at);
        }
        upsolve_close();
    }

    template <class T> static auto as(const T &map, UpsolveRank<5>) -> decltype(void(sizeof(typename T::mapped_type))) {
        size_t shown = 0;
        upsolve_open("<");
        for (auto entry = map.begin(); entry != map.end() && upsolve_has_room(shown++); ++entry) {
            any(entry->first);
            any(entry->second);
        }
        upsolve_close();
    }

    template <class T> static auto as(const T &set, UpsolveRank<4>) -> decltype(void(sizeof(typename T::key_type))) {
        each("{", set.begin(), set.end());
    }

    template <class T> static auto as(const T &list, UpsolveRank<3>) -> decltype(void(list.begin() != list.end())) {
        each("[", list.begin(), list.end());
    }

    template <class T> static auto as(const T &pair, UpsolveRank<3>) -> decltype(void(pair.second)) {
        upsolve_open("(");
        any(pair.first);
        any(pair.second);
        upsolve_close();
    }

    /* A stack or a heap, from its top. */
    template <class T> static auto as(const T &pile, UpsolveRank<2>) -> decltype(void(pile.top())) {
        T rest = pile;
        upsolve_open("[");
        for (size_t shown = 0; !rest.empty() && upsolve_has_room(shown++); rest.pop()) any(rest.top());
        upsolve_close();
    }

    template <class T> static auto as(const T &queue, UpsolveRank<2>) -> decltype(void(queue.front())) {
        T rest = queue;
        upsolve_open("[");
        for (size_t shown = 0; !rest.empty() && upsolve_has_room(shown++); rest.pop()) any(rest.front());
        upsolve_close();
    }

    template <class T> static auto as(const T &number, UpsolveRank<1>) -> decltype(void(number % 2), void((long long)number)) {
        if (sizeof number > 8 && number != (T)(long long)number) return upsolve_real((double)number);
        upsolve_whole(number < 0, (unsigned long long)number);
    }

    template <class T> static void as(const T &, UpsolveRank<0>) { upsolve_word("?"); }

    template <class Iterator> static void each(const char *bracket, Iterator item, Iterator end) {
        upsolve_open(bracket);
        for (size_t shown = 0; item != end && upsolve_has_room(shown++); ++item) any(*item);
        upsolve_close();
    }
};

#define UPSOLVE_ITEM(item) &(item), UpsolveShow::printer(item)

#else

#define UPSOLVE_WHOLE(name, type)                                                  \
    static void name(const void *item) {                                           \
        const type number = *(const type *)item;                                   \
        upsolve_whole(number != 0 && !(number > 0), (unsigned long long)number);   \
    }
UPSOLVE_WHOLE(upsolve_bool, _Bool)
UPSOLVE_WHOLE(upsolve_byte, unsigned char)
UPSOLVE_WHOLE(upsolve_short, short)
UPSOLVE_WHOLE(upsolve_int, int)
UPSOLVE_WHOLE(upsolve_unsigned, unsigned)
UPSOLVE_WHOLE(upsolve_long, long)
UPSOLVE_WHOLE(upsolve_unsigned_long, unsigned long)
UPSOLVE_WHOLE(upsolve_long_long, long long)
UPSOLVE_WHOLE(upsolve_unsigned_long_long, unsigned long long)

static void upsolve_float(const void *item) {
    upsolve_real(*(const float *)item);
}

static void upsolve_double(const void *item) {
    upsolve_real(*(const double *)item);
}

static void upsolve_unknown(const void *item) {
    (void)item;
    upsolve_word("?");
}

#define UPSOLVE_ITEM(item)                                                                                             \
    &(item), _Generic((item), char: upsolve_char, _Bool: upsolve_bool, unsigned char: upsolve_byte,                    \
                      short: upsolve_short, int: upsolve_int, unsigned: upsolve_unsigned, long: upsolve_long,          \
                      unsigned long: upsolve_unsigned_long, long long: upsolve_long_long,                              \
                      unsigned long long: upsolve_unsigned_long_long, float: upsolve_float, double: upsolve_double,    \
                      default: upsolve_unknown)

#endif
