#include "vision/learn/button_words.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "board/text.hpp"

namespace gridpilot {
namespace {

struct Phrases {
    ButtonLabel label;
    std::string_view list;
};

// In English, then in Spanish, Portuguese, French, German, Italian, Dutch and Polish.
constexpr std::array<Phrases, 4> known_phrases{{
    {ButtonLabel::restart,
     "new,new game,new board,new round,restart,reset,retry,replay,reload,again,play again,try again,start "
     "again,"
     "start over,reset board,reiniciar,nuevo juego,nueva partida,jugar de nuevo,novo jogo,jogar novamente,"
     "recomecar,nouvelle partie,rejouer,recommencer,neues spiel,neustart,nochmal,nuova partita,ricomincia,"
     "nieuw spel,opnieuw,nowa gra"},
    {ButtonLabel::start,
     "start,play,begin,jugar,jogar,iniciar,empezar,jouer,commencer,spielen,starten,gioca"},
    {ButtonLabel::level,
     "easy,beginner,small,novice,facil,principiante,facile,debutant,leicht,einfach,anfanger"},
    {ButtonLabel::dismiss,
     "ok,okay,close,continue,got it,dismiss,skip,cerrar,continuar,fechar,fermer,weiter,chiudi"},
}};

constexpr std::string_view lead_ins =
    ",click to,click here to,tap to,press to,start,start a,play,play a,lets";
constexpr std::string_view endings = ",game,the game,now";

/// Without spaces, which fonts and readers disagree on, and with one form for symbols that look alike.
std::string plain_spelling(std::string_view phrase) {
    std::string letters;
    for (const char symbol : phrase) {
        if (symbol == ' ' || symbol == '-' || symbol == '*') continue;
        letters += symbol == 'l' || symbol == '1' ? 'i' : symbol == '0' ? 'o' : symbol == '5' ? 's' : symbol;
    }
    return letters;
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

/// What is left of a phrase with each choice of a lead-in and an ending taken off.
std::vector<std::string> cores_of(std::string_view letters) {
    std::vector<std::string> cores;
    for (const std::string_view lead_in : split(lead_ins, ',')) {
        const std::string before = plain_spelling(lead_in);
        if (!letters.starts_with(before)) continue;
        const std::string_view rest = letters.substr(before.size());
        for (const std::string_view ending : split(endings, ',')) {
            const std::string after = plain_spelling(ending);
            if (rest.ends_with(after)) cores.emplace_back(rest.substr(0, rest.size() - after.size()));
        }
    }
    return cores;
}

}  // namespace

std::optional<ButtonLabel> label_of_phrase(std::string_view phrase) {
    // A shorter one is a letter away from other words, as "start" is from "stars".
    constexpr std::size_t shortest_with_slip = 7;
    const std::vector<std::string> cores = cores_of(plain_spelling(phrase));
    for (const std::size_t slips : {0, 1}) {
        for (const Phrases& phrases : known_phrases) {
            for (const std::string_view known : split(phrases.list, ',')) {
                const std::string letters = plain_spelling(known);
                if (slips > 0 && letters.size() < shortest_with_slip) continue;
                for (const std::string& core : cores) {
                    if (edit_distance(core, letters) <= slips) return phrases.label;
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace gridpilot
