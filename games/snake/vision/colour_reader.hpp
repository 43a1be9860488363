#pragma once

#include "games/snake/vision/palette.hpp"
#include "vision/board_reader.hpp"

namespace gridpilot::snake {

/// Reads a snake's board by how much of each cell each colour covers. A snake that glides, or shades from
/// head to tail, never shows the same cell twice, and one made of letters differs from font to font, so no
/// list of looks would match them.
class ColourReader final : public BoardReader {
public:
    explicit ColourReader(const Detection& detection);

    /// It samples every cell of every frame.
    const Reading& read(const cv::Mat& image) override;

private:
    /// The shares of a cell.
    struct Coverage {
        float ground = 0;
        float snake = 0;
        float head = 0;  ///< Eyes included.
        float food = 0;
        float wall = 0;
        float other = 0;
        Material middle = Material::other;
        float height = 0;  ///< The share of its rows that show more than the ground.
    };

    [[nodiscard]] Coverage coverage_of(const cv::Mat& image, Point cell) const;
    [[nodiscard]] Cell kind_of(const Coverage& coverage) const;
    void extend_ends(Board& board) const;
    [[nodiscard]] std::optional<Point> head_by_colour(const Board& board) const;
    [[nodiscard]] std::optional<Point> head_by_height(const Board& board) const;
    void doubt_possible_heads(Reading& reading) const;

    Palette palette_;
    bool smooth_;
    bool has_snout_;  ///< Which reaches, like its jaws, into cells that the snake is not in.
    bool has_head_;
    bool tall_head_;  ///< The head has the body's colour, as in a terminal, but is drawn taller.
    std::vector<std::vector<int>> xs_;  ///< For each column, where it is sampled.
    std::vector<std::vector<int>> ys_;
    Grid<Coverage> coverage_;
    Reading reading_;
};

/// A `ColourReader` if the profile asks for one, or else a `TemplateReader`.
std::unique_ptr<BoardReader> make_reader(const Detection& detection);

}  // namespace gridpilot::snake
