"""The same deal (同牌赛): four hands against `greedy`, on walls that are the same for all who play them."""
