// The home page.
import { enableCovers } from "./growth/covers.js";
import { enableFilter } from "./site/filter.js";

enableFilter();
enableCovers();
